// Mistake: rebuilds the route from the distances, where an unreached vertex's -1 can fit too.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Distance = long long;

struct Edge {
    int other, weight;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, m, start, goal;
    std::cin >> n >> m >> start >> goal;
    std::vector<std::vector<Edge>> leaving(n), entering(n);
    while (m--) {
        int tail, head, weight;
        std::cin >> tail >> head >> weight;
        leaving[tail].push_back({head, weight});
        entering[head].push_back({tail, weight});
    }
    using Entry = std::pair<Distance, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    std::vector<Distance> distance(n, -1);
    std::vector<int> turn(n);  // in which order the vertices were finished
    heap.emplace(0, start);
    for (int finished = 0; !heap.empty();) {
        Entry nearest = heap.top();
        heap.pop();
        if (distance[nearest.second] >= 0) continue;
        distance[nearest.second] = nearest.first;
        turn[nearest.second] = ++finished;
        for (Edge edge : leaving[nearest.second])
            heap.emplace(nearest.first + edge.weight, edge.other);
    }
    if (distance[goal] < 0) {
        std::cout << "-1\n";
        return 0;
    }
    std::vector<int> path = {goal};  // backwards
    while (path.back() != start && distance[path.back()] >= 0) {
        int vertex = path.back();
        for (Edge edge : entering[vertex])
            if (distance[edge.other] + edge.weight == distance[vertex] &&
                turn[edge.other] < turn[vertex]) {
                path.push_back(edge.other);
                break;
            }
    }
    std::cout << distance[goal] << ' ' << path.size() - 1 << '\n';
    for (int i = path.size() - 1; i > 0; i--) std::cout << path[i] << ' ' << path[i - 1] << '\n';
}
