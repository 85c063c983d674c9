#include <bits/stdc++.h>
using namespace std;

vector<int> children[100001];
int parent[100001], depth[100001], size_of[100001];

void visit(int node) {
    size_of[node] = 1;
    for (int child : children[node]) {
        depth[child] = depth[node] + 1;
        visit(child);
        size_of[node] += size_of[child];
    }
}

int main() {
    int n, root = 0;
    cin >> n;
    for (int node = 1; node <= n; node++) {
        cin >> parent[node];
        if (parent[node] == 0) root = node;
        else children[parent[node]].push_back(node);
    }
    visit(root);
    for (int node = 1; node <= n; node++) cout << depth[node] << (node < n ? " " : "\n");
    for (int node = 1; node <= n; node++) cout << size_of[node] << (node < n ? " " : "\n");
}
