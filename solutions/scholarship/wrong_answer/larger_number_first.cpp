// Mistake: putting the larger number first, as reversing a whole sort does.
#include <algorithm>
#include <iostream>
#include <vector>

struct Student {
    int number, chinese, total;
};

bool comes_before(const Student& a, const Student& b) {
    if (a.total != b.total) return a.total > b.total;
    if (a.chinese != b.chinese) return a.chinese > b.chinese;
    return a.number > b.number;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<Student> students;
    for (int number = 1; number <= n; number++) {
        int chinese, maths, english;
        std::cin >> chinese >> maths >> english;
        students.push_back({number, chinese, chinese + maths + english});
    }
    std::sort(students.begin(), students.end(), comes_before);
    for (int i = 0; i < 5; i++) std::cout << students[i].number << ' ' << students[i].total << '\n';
}
