// Mistake: leaving out the way of planting a row in which it stays empty.
#include <iostream>
#include <vector>

const int MODULUS = 100000000;

int main() {
    int rows, width;
    std::cin >> rows >> width;
    std::vector<int> masks;
    for (int mask = 0; mask < (1 << width); mask++)
        if ((mask & (mask << 1)) == 0) masks.push_back(mask);
    std::vector<int> ways(1 << width);
    ways[0] = 1;
    while (rows--) {
        int barren = 0;
        for (int j = 0; j < width; j++) {
            int cell;
            std::cin >> cell;
            if (cell == 0) barren += 1 << j;
        }
        std::vector<int> next(1 << width);
        for (int mask : masks)
            for (int above : masks)
                if (mask > 0 && (mask & barren) == 0 && (mask & above) == 0)
                    next[mask] = (next[mask] + ways[above]) % MODULUS;
        ways = next;
    }
    int total = 0;
    for (int mask : masks) total = (total + ways[mask]) % MODULUS;
    std::cout << total << '\n';
}
