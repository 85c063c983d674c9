// Mistake: putting Floyd's loop over the middle vertex inside the other two.
#include <iomanip>
#include <iostream>
#include <vector>

const int FAR = 1000000000;

int main() {
    int n, m;
    std::cin >> n >> m;
    // A vertex is far from itself, so it is never inside its own paths.
    std::vector<std::vector<int>> dist(n + 1, std::vector<int>(n + 1, FAR));
    // A count that is later replaced may be huge, which a double can bear.
    std::vector<std::vector<double>> paths(n + 1, std::vector<double>(n + 1));
    while (m--) {
        int a, b, length;
        std::cin >> a >> b >> length;
        dist[a][b] = dist[b][a] = length;
        paths[a][b] = paths[b][a] = 1;
    }
    for (int s = 1; s <= n; s++)
        for (int t = 1; t <= n; t++)
            for (int k = 1; k <= n; k++) {
                int through = dist[s][k] + dist[k][t];
                if (s == t || through > dist[s][t]) continue;
                if (through < dist[s][t]) paths[s][t] = 0;
                dist[s][t] = through;
                paths[s][t] += paths[s][k] * paths[k][t];
            }
    std::cout << std::fixed << std::setprecision(3);
    for (int v = 1; v <= n; v++) {
        double score = 0;
        for (int s = 1; s <= n; s++)
            for (int t = 1; t <= n; t++)
                if (s != t && dist[s][v] + dist[v][t] == dist[s][t])
                    score += paths[s][v] * paths[v][t] / paths[s][t];
        std::cout << score << '\n';
    }
}
