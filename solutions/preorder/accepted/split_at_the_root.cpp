// Idea: the postorder ends in the root, which cuts the inorder into the two subtrees.
// Cost: O(n^2).
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

string preorder(string inorder, string postorder) {
    if (inorder.empty()) return "";
    char root = postorder.back();
    postorder.pop_back();
    int size = inorder.find(root);
    string left = preorder(inorder.substr(0, size), postorder.substr(0, size));
    string right = preorder(inorder.substr(size + 1), postorder.substr(size));
    return root + left + right;
}

int main() {
    string inorder, postorder;
    cin >> inorder >> postorder;
    cout << preorder(inorder, postorder) << '\n';
}
