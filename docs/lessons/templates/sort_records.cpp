#include <bits/stdc++.h>
using namespace std;

struct Pupil {
    string name;
    int age;
};

bool comes_before(const Pupil& a, const Pupil& b) {
    if (a.age != b.age) return a.age > b.age;
    return a.name < b.name;
}

int main() {
    int n;
    cin >> n;
    vector<Pupil> pupils(n);
    for (Pupil& pupil : pupils) cin >> pupil.name >> pupil.age;
    sort(pupils.begin(), pupils.end(), comes_before);
    for (Pupil& pupil : pupils) cout << pupil.name << "\n";
}
