// Mistake: SPFA that sends vertices above the mean distance to the back, which is still too slow.
#include <iostream>
#include <queue>
#include <vector>

using Distance = long long;
const Distance UNREACHED = 1000000000000000000;

struct Edge {
    int head, weight;
};
using Graph = std::vector<std::vector<Edge>>;

struct Way {
    Distance distance = UNREACHED;
    int before = -1;
};

std::vector<Way> search(const Graph& graph, int start) {
    std::queue<int> queue({start});
    std::vector<bool> is_queued(graph.size());
    std::vector<Way> best(graph.size());
    best[start].distance = 0;
    __int128 total = 0;  // of the distances in the queue
    while (!queue.empty()) {
        int vertex = queue.front();
        bool is_large = best[vertex].distance > total / Distance(queue.size());
        queue.pop();
        if (is_large) {
            queue.push(vertex);
            continue;
        }
        total -= best[vertex].distance;
        is_queued[vertex] = false;
        for (Edge edge : graph[vertex])
            if (best[vertex].distance + edge.weight < best[edge.head].distance) {
                if (is_queued[edge.head]) total -= best[edge.head].distance;
                best[edge.head] = {best[vertex].distance + edge.weight, vertex};
                total += best[edge.head].distance;
                if (!is_queued[edge.head]) queue.push(edge.head);
                is_queued[edge.head] = true;
            }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, m, start, goal;
    std::cin >> n >> m >> start >> goal;
    Graph graph(n);
    while (m--) {
        int tail, head, weight;
        std::cin >> tail >> head >> weight;
        graph[tail].push_back({head, weight});
    }
    std::vector<Way> best = search(graph, start);
    if (best[goal].distance == UNREACHED) {
        std::cout << "-1\n";
        return 0;
    }
    std::vector<int> path;  // backwards
    for (int vertex = goal; vertex >= 0; vertex = best[vertex].before) path.push_back(vertex);
    std::cout << best[goal].distance << ' ' << path.size() - 1 << '\n';
    for (int i = path.size() - 1; i > 0; i--) std::cout << path[i] << ' ' << path[i - 1] << '\n';
}
