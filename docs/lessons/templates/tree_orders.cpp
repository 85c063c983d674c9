#include <bits/stdc++.h>
using namespace std;

int left_of[27], right_of[27];
string preorder, inorder, postorder;

void visit(int node) {
    if (node == 0) return;
    char letter = 'A' + node - 1;
    preorder += letter;
    visit(left_of[node]);
    inorder += letter;
    visit(right_of[node]);
    postorder += letter;
}

int main() {
    int n;
    cin >> n;
    for (int node = 1; node <= n; node++) cin >> left_of[node] >> right_of[node];
    visit(1);
    cout << preorder << "\n" << inorder << "\n" << postorder << "\n";
}
