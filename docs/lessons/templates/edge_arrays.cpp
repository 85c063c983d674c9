#include <bits/stdc++.h>
using namespace std;

int head[100001], target[200001], weight[200001], next_edge[200001];
int edges = 0;

void add_edge(int a, int b, int w) {
    edges++;
    target[edges] = b;
    weight[edges] = w;
    next_edge[edges] = head[a];
    head[a] = edges;
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b, w;
        cin >> a >> b >> w;
        add_edge(a, b, w);
    }
    for (int v = 1; v <= n; v++)
        for (int e = head[v]; e != 0; e = next_edge[e])
            cout << v << " " << target[e] << " " << weight[e] << "\n";
}
