#include <bits/stdc++.h>
using namespace std;

struct Patient {
    string name;
    int urgency, minutes, arrival;

    tuple<int, int, int> key() const { return make_tuple(-urgency, minutes, arrival); }

    // A priority_queue gives its largest, so the one who is seen later must be the smaller.
    bool operator<(const Patient& other) const { return key() > other.key(); }
};

int main() {
    int n;
    cin >> n;
    priority_queue<Patient> waiting;
    for (int arrival = 1; arrival <= n; arrival++) {
        int kind;
        cin >> kind;
        if (kind == 1) {
            Patient patient;
            cin >> patient.name >> patient.urgency >> patient.minutes;
            patient.arrival = arrival;
            waiting.push(patient);
        } else {
            cout << waiting.top().name << "\n";
            waiting.pop();
        }
    }
}
