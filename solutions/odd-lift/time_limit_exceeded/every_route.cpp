// Mistake: backtracking over every route.
#include <iostream>

int n, goal, jumps[201], best = 999;
bool is_on_route[201];

void ride(int floor, int presses) {
    if (floor < 1 || floor > n || is_on_route[floor] || presses >= best) return;
    if (floor == goal) best = presses;
    is_on_route[floor] = true;
    ride(floor + jumps[floor], presses + 1);
    ride(floor - jumps[floor], presses + 1);
    is_on_route[floor] = false;
}

int main() {
    int start;
    std::cin >> n >> start >> goal;
    for (int floor = 1; floor <= n; floor++) std::cin >> jumps[floor];
    ride(start, 0);
    std::cout << (best == 999 ? -1 : best) << '\n';
}
