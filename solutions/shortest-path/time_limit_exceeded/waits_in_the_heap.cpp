// Mistake: an improved vertex keeps its old place in the heap, so work is done many times over.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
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
    using Entry = std::pair<Distance, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    std::vector<Way> best(graph.size());
    std::vector<bool> is_in_heap(graph.size());
    best[start].distance = 0;
    heap.emplace(0, start);
    while (!heap.empty()) {
        int vertex = heap.top().second;
        heap.pop();
        is_in_heap[vertex] = false;
        Distance so_far = best[vertex].distance;
        for (Edge edge : graph[vertex])
            if (so_far + edge.weight < best[edge.head].distance) {
                best[edge.head] = {so_far + edge.weight, vertex};
                if (!is_in_heap[edge.head]) heap.emplace(so_far + edge.weight, edge.head);
                is_in_heap[edge.head] = true;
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
