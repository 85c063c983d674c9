// Open an object, find another inside it, and write its value as ../values.py reads it.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "probe.h"

namespace ojsuite {
using std::string;
using std::vector;

// Of a container with more different cells than MOST_IN_ONE, only the first few are written.
const Size MOST_CELLS = 1000, MOST_IN_ONE = 200, FEW = 5, MOST_CHARACTERS = 200, ALL = Size(-1);
const unsigned char UNSET_BYTE = 0xFA;  // It fills what is not set yet. No UTF-8 text has it.
const char UNKNOWN[] = "\"?\"", UNSET_VALUE[] = "null";

// Return such as "&a[3]"; or, for what is in no variable, "@1" for the first address, and so on.
string name_target(const void* address, Size size);

struct Part {
    Object object;
    const char* field;
    bool starts_unset;
    Object key;
};

struct View {
    Size most_parts;
    string kind = "";  // It is "scalar", "string", a kind of ../values.py, or empty if unknown.
    string text = "";
    Size count = 0;
    bool is_in_a_row = false;  // The parts are then not listed, as they follow from the first.
    Object first = {};
    vector<Part> parts;
    Object target = {};  // It is what a pointer points to.

    View(const Object& object, Size most_parts) : most_parts(most_parts) {
        object.open(object, *this);
    }
    Object cell(Size index) const {
        Object cell = first;
        cell.address = (const char*)first.address + index * first.size;
        return cell;
    }
};

string digits(Widest number) {
    string text;
    do text.insert(text.begin(), '0' + number % 10);
    while (number /= 10);
    return text;
}

// Return the text between these quotes, as both a program and JSON write it.
string quoted(const string& text, char quote) {
    string result(1, quote);
    for (unsigned char letter : text) {
        char code[8];
        snprintf(code, sizeof code, "\\x%02x", letter);
        if (letter == quote || letter == '\\') result += {'\\', char(letter)};
        else if (letter == '\n') result += "\\n";
        else if (letter == '\t') result += "\\t";
        else if (letter == 0) result += "\\0";
        else if (letter < ' ') result += code;
        else result += letter;
    }
    return result + quote;
}

void show_scalar(View& view, const string& text) {
    view.kind = "scalar";
    view.text = text;
}
void show_integer(View& view, bool is_negative, Widest bits) {
    show_scalar(view, is_negative ? "-" + digits(-bits) : digits(bits));
}
// The text has as many digits as it takes to tell the number from its neighbours.
template <class Real> void show_real(View& view, Real number) {
    char text[40];
    for (int precision = sizeof number == 4 ? 6 : 15; precision <= 17; precision++) {
        snprintf(text, sizeof text, "%.*g", precision, number);
        if (Real(strtod(text, 0)) == number) break;
    }
    show_scalar(view, string(text) + (strpbrk(text, ".en#") ? "" : ".0"));
}
void show(View& view, const bool* x, Rank<4>) {
    show_scalar(view, *(const char*)x ? "true" : "false");
}
void show(View& view, const char* x, Rank<4>) {
    show_scalar(view, *x == char(EOF) ? "-1" : quoted(string(1, *x), '\''));
}
void show(View& view, const float* x, Rank<4>) { show_real(view, *x); }
void show(View& view, const double* x, Rank<4>) { show_real(view, *x); }
void show(View& view, const long double* x, Rank<4>) { show_real(view, double(*x)); }
void show_pointer(View& view, const void* target, Size size) {
    show_scalar(view, "NULL");
    view.target = Object{target, size, 0, {}};
}
void show_string(View& view, const char* text, Size length) {
    show_cells(view, "string", object_at(text), length);
}
void show_cells(View& view, const char* kind, Object first, Size count) {
    show_parts(view, kind, count);
    view.is_in_a_row = true;
    view.first = first;
}
void show_parts(View& view, const char* kind, Size count) {
    view.kind = kind;
    view.count = count;
}
bool add_part(View& view, Object part, const char* field, bool starts_unset) {
    if (!field && view.parts.size() >= view.most_parts) return false;
    view.parts.push_back(Part{part, field, starts_unset, {}});
    return true;
}
bool add_entry(View& view, Object key, Object value) {
    if (!add_part(view, value)) return false;
    view.parts.back().key = key;
    return true;
}
bool add_bit(View& view, bool bit) {
    static const bool BITS[] = {false, true};
    return add_part(view, object(BITS[bit]));
}

bool holds(const void* start, Size size, const void* address) {
    return Size((const char*)address - (const char*)start) < size;
}

bool is_filled_with(const Object& object, unsigned char byte) {
    const unsigned char* bytes = (const unsigned char*)object.address;
    return Size(std::count(bytes, bytes + object.size, byte)) == object.size;
}

// Are all its bytes in the object itself, and none on the heap? An empty list may have gained some.
bool is_flat(const Object& object) {
    View view(object, 0);
    if (view.kind == "array") return !view.count || is_flat(view.first);
    for (const Part& part : view.parts)
        if (!is_flat(part.object)) return false;
    return view.kind == "scalar" || view.kind == "struct" || view.kind == "";
}

// Fill all of a new variable that its declaration leaves with no value.
void mark_unset(const Object& object) {
    View view(object, 0);
    bool is_scalar_row = view.kind == "array" && View(view.first, 0).kind == "scalar";
    if (view.kind == "scalar" || is_scalar_row) {
        memset((void*)object.address, UNSET_BYTE, object.size);
    } else if (view.kind == "array") {
        for (Size i = 0; i < view.count; i++) mark_unset(view.cell(i));
    }
    for (const Part& part : view.parts)
        if (part.starts_unset) mark_unset(part.object);
}

// Are their bytes the same? A short string or an empty set points into itself, and that may differ.
bool is_like(const Object& one, const Object& other) {
    if (!memcmp(one.address, other.address, one.size)) return true;
    if (one.size % sizeof(char*)) return false;
    const char *start = (const char*)one.address, *other_start = (const char*)other.address;
    for (Size at = 0; at < one.size; at += sizeof(char*)) {
        const char *word, *other_word;
        memcpy(&word, start + at, sizeof word);
        memcpy(&other_word, other_start + at, sizeof word);
        bool is_own = holds(start, one.size, word) && word - start == other_word - other_start;
        if (word != other_word && !is_own) return false;
    }
    return true;
}

// Return the last index of the cells from `index` on that have the same bytes.
Size find_end_of_run(const View& row, Size index) {
    for (Size stride = 1; stride;) {
        stride = std::min(stride, row.count - 1 - index);
        bool is_run =
            !memcmp(row.cell(index).address, row.cell(index + 1).address, stride * row.first.size);
        if (is_run) index += stride;
        stride = is_run ? 2 * stride : stride / 2;
    }
    return index;
}

// It writes one value, with at most MOST_CELLS cells in all.
struct Writer {
    bool may_be_unset;  // A char or a short could hold the filling by chance.
    bool is_partial = false;
    Size room = MOST_CELLS;

    explicit Writer(bool may_be_unset) : may_be_unset(may_be_unset) {}

    string write(const Object& object) {
        View view(object, MOST_IN_ONE);
        if (view.kind == "") return UNKNOWN;
        if (view.kind == "scalar") return write_scalar(object, view);
        if (view.kind == "string") {
            string text((const char*)view.first.address, std::min(view.count, MOST_CHARACTERS));
            return quoted(quoted(text, '"') + (view.count > MOST_CHARACTERS ? "..." : ""), '"');
        }
        vector<string> parts;
        string rest = UNKNOWN, listed;
        if (!(view.is_in_a_row ? add_cells(view, parts, rest) : add_parts(view, parts))) {
            is_partial = true;
            rest = UNKNOWN;
            parts.resize(std::min(parts.size(), FEW));
        }
        for (const string& part : parts) listed += (listed.empty() ? "[" : ",[") + part + "]";
        return "[\"" + view.kind + "\"," + digits(view.count) + ",[" + listed + "]," + rest + "]";
    }

    string write_scalar(const Object& object, const View& view) {
        if ((may_be_unset || object.size > 2) && is_filled_with(object, UNSET_BYTE))
            return UNSET_VALUE;
        if (!view.target.address) return quoted(view.text, '"');
        return quoted(name_target(view.target.address, view.target.size), '"');
    }

    // This and the next return whether there was room for all.
    bool add_parts(const View& view, vector<string>& parts) {
        bool is_long = view.count > MOST_IN_ONE;
        for (const Part& part : view.parts) {
            if (!part.field && (!room || (is_long && parts.size() == FEW))) return false;
            if (!part.field) room--;
            string key = part.field ? quoted(part.field, '"') : digits(parts.size());
            if (part.key.open) key = write(part.key);
            parts.push_back(key + "," + write(part.object));
        }
        return true;
    }

    // Most of a large array is like its last cell, which gives the `rest`.
    bool add_cells(const View& view, vector<string>& parts, string& rest) {
        if (!view.count) return true;
        Object last = view.cell(view.count - 1);
        vector<Size> others;
        for (Size i = 0; i + 1 < view.count && others.size() <= MOST_IN_ONE; i++) {
            if (is_like(view.cell(i), last)) i = find_end_of_run(view, i);
            else others.push_back(i);
        }
        bool is_long = others.size() > MOST_IN_ONE;
        if (is_long) others.resize(FEW);
        else rest = write(last);
        for (Size index : others) {
            if (!room) return false;
            room--;
            string value = write(view.cell(index));
            if (value != rest) parts.push_back(digits(index) + "," + value);
        }
        return !is_long;
    }
};

// One step of the way from a variable down to a part of it.
struct Link {
    Object object;
    Size index;
    const char* field;
    bool is_fixed;  // It is not so for the item of a set or a queue, or the letter of a string.
    Object key;
};

// Is `wanted` in the last link's object? If so, add the links down to it. Only so many items of
// each container are searched for what they keep on the heap. `wanted` itself is never read.
bool find_in(vector<Link>& way, const Object& wanted, Size most_items) {
    Object outer = way.back().object;
    bool is_alike = wanted.open ? wanted.open == outer.open : outer.size <= wanted.size;
    if (outer.address == wanted.address && is_alike) return true;
    bool is_inside = holds(outer.address, outer.size, wanted.address);
    if (!is_inside && !most_items) return false;
    View view(outer, most_items);
    auto is_in = [&](Link link) {
        way.push_back(link);
        if (find_in(way, wanted, most_items)) return true;
        way.pop_back();
        return false;
    };
    if (view.is_in_a_row &&
        holds(view.first.address, view.count * view.first.size, wanted.address)) {
        Size index =
            ((const char*)wanted.address - (const char*)view.first.address) / view.first.size;
        return is_in(Link{view.cell(index), index, 0, view.kind != "string", {}});
    }
    if (view.is_in_a_row && view.count && !is_flat(view.first))
        for (Size i = 0; i < std::min(view.count, most_items); i++)
            if (is_in(Link{view.cell(i), i, 0, true, {}})) return true;
    for (Size i = 0; i < view.parts.size(); i++) {
        const Part& part = view.parts[i];
        if (is_in(Link{part.object, i, part.field, part.field != 0, part.key})) return true;
    }
    return is_inside;
}

}  // namespace ojsuite
