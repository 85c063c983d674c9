#include <bits/stdc++.h>
using namespace std;

struct Node {
    int child[26] = {};
    int words = 0;
};
vector<Node> trie(1);

void add(const string& word) {
    int node = 0;
    for (char c : word) {
        if (trie[node].child[c - 'a'] == 0) {
            trie[node].child[c - 'a'] = trie.size();
            trie.push_back(Node());
        }
        node = trie[node].child[c - 'a'];
        trie[node].words++;
    }
}

int count_starting(const string& prefix) {
    int node = 0;
    for (char c : prefix) {
        node = trie[node].child[c - 'a'];
        if (node == 0) return 0;
    }
    return trie[node].words;
}

int main() {
    int n, questions;
    cin >> n >> questions;
    string word;
    while (n-- && cin >> word) add(word);
    while (questions-- && cin >> word) cout << count_starting(word) << "\n";
}
