// Write the log of a run, whose records ../reading.py describes, to the file $OJSUITE_LOG.
//
// How this works. A statement tells us each place that it uses, and we keep that place's value.
// When the statement is done, we log each value that has become different. So it does not matter
// who wrote it: the program, scanf, memset or sort. A place is traced to its variable by its
// address, so a write through a pointer or a reference shows in the variable that it reaches.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <new>

#include "objects.h"

namespace ojsuite {

const Size MOST_FILLED_BYTES = 1 << 20;
const char OUTSIDE[] = "false";

struct Variable {
    int number;
    const char* name;
    Object object;
    bool may_be_unset;
};

struct Home {
    Variable* variable;  // There is none for a temporary, or for what only a pointer reaches.
    vector<Link> way;
};

// A place that the current statement may change.
struct Watch {
    Object object;
    string name, value;
    bool is_written;  // It is then logged even if it stays the same.
    bool is_lent_zero;
};

// An index of a place, or the length of what it indexes.
struct Index {
    int place, position;
    string text;
    Size length;
};

struct Frame {
    Size first_variable;
    vector<Watch> watches;
    vector<Index> indexes;
};

struct State {
    FILE* log = fopen(getenv("OJSUITE_LOG"), "wb");
    long steps_left = atol(getenv("OJSUITE_STEPS")), bytes_left = atol(getenv("OJSUITE_BYTES"));
    long taken = 0, printed = 0;
    bool has_met_end = false;  // It is the end of the input. Each try to read may meet it anew.
    int declared = 0;
    std::map<const void*, Size> addresses;
    vector<Variable> globals, locals;
    vector<Frame> frames;  // It is empty before main and after it, and nothing is logged then.
};

// The program's globals may be made before ours, so this is made at its first use.
State& state() {
    static State* made = new State;
    return *made;
}

void log(const string& fields) {
    state().bytes_left -= fprintf(state().log, "[%s]\n", fields.c_str());
}

// When this returns, the program crashes again, and this time as it would have without us.
void on_crash(int number) {
    fflush(state().log);
    signal(number, SIG_DFL);
}

Home find_home(const Object& wanted) {
    for (Size most_items : {Size(0), Size(64), ALL})
        for (vector<Variable>* variables : {&state().globals, &state().locals})
            for (Size i = variables->size(); i--;) {
                Variable& one = (*variables)[i];
                bool may_hold =
                    most_items || holds(one.object.address, one.object.size, wanted.address);
                if (!one.object.open || !may_hold) continue;
                vector<Link> way = {Link{one.object, 0, 0, true, {}}};
                if (find_in(way, wanted, most_items)) return Home{&one, way};
            }
    return Home{};
}

// What has no fixed place in its container is logged with all of that container.
Home find_fixed_home(const Object& wanted) {
    Home home = find_home(wanted);
    Size length = 0;
    while (length < home.way.size() && home.way[length].is_fixed) length++;
    home.way.resize(length);
    return home;
}

string spell_key(const Object& key) {
    View view(key, 0);
    if (view.is_in_a_row && view.first.open == object(*"").open && view.count <= MOST_CHARACTERS)
        return quoted(string((const char*)view.first.address, view.count).c_str(), '"');
    return view.kind == "scalar" ? view.text : "...";
}

string name_target(const void* address, Size size) {
    Home home = find_home(Object{address, size, 0, {}});
    std::map<const void*, Size>& addresses = state().addresses;
    if (!home.variable)
        return "@" + digits(addresses.insert({address, addresses.size() + 1}).first->second);
    string name = string("&") + home.variable->name;
    for (Size i = 1; i < home.way.size(); i++) {
        const Link& link = home.way[i];
        string key = link.key.open ? spell_key(link.key) : digits(link.index);
        name += link.field ? link.field : "[" + key + "]";
    }
    return name;
}

string write_home(const Home& home) {
    if (!home.variable) return "null,[]";
    string path;
    for (Size i = 1; i < home.way.size(); i++) {
        const Link& link = home.way[i];
        path += (i > 1 ? "," : "") + (link.field ? quoted(link.field, '"') : digits(link.index));
    }
    return digits(home.variable->number) + ",[" + path + "]";
}

string write_truth(bool truth) { return truth ? "true" : "false"; }

string write_value(const Object& object, const Home& home = Home{}) {
    return Writer(home.variable && home.variable->may_be_unset).write(object);
}

Watch* find_watch(const Object& object) {
    for (Watch& one : state().frames.back().watches)
        if (one.object.address == object.address && one.object.open == object.open) return &one;
    return 0;
}

void watch(const Object& object, const string& name, const string& value, bool is_written) {
    if (Watch* known = find_watch(object)) known->is_written |= is_written;
    else state().frames.back().watches.push_back(Watch{object, name, value, is_written, false});
}

void watch_last(const Home& home, bool is_written) {
    if (!home.variable) return;
    watch(home.way.back().object, "", write_value(home.way.back().object, home), is_written);
}

// With a pointer to one cell, a function of the library may write to any of the others.
void watch_around(const Object& target) {
    Home home = find_fixed_home(target);
    if (home.way.size() > 1 && !home.way.back().field) home.way.pop_back();
    watch_last(home, false);
}

void log_change(Watch& watch, bool is_done) {
    bool is_written = watch.is_written && is_done;
    Home home = find_fixed_home(watch.object);
    bool has_moved = home.variable && home.way.back().object.open != watch.object.open;
    if (has_moved || (!home.variable && (!is_written || watch.name.empty()))) return;
    // In the middle of a statement a container may be half changed, so only scalars are read then.
    if (!is_done && View(watch.object, 0).kind != "scalar") return;
    if (watch.is_lent_zero && is_filled_with(watch.object, 0) && !is_written) {
        if (watch.is_written) return;  // The statement has yet to add to it.
        mark_unset(watch.object);
    }
    watch.is_lent_zero = false;
    Writer writer(home.variable && home.variable->may_be_unset);
    string value = writer.write(watch.object);
    if (value != watch.value || is_written || writer.is_partial)  // What is left out may differ.
        log("\"set\"," + quoted(watch.name, '"') + "," + write_home(home) + "," + value + "," +
            write_truth(is_written));
    watch.value = value;
}

void log_changes(bool is_done) {
    Frame& frame = state().frames.back();
    for (Watch& one : frame.watches) log_change(one, is_done);
    if (!is_done) return;
    frame.watches.clear();
    frame.indexes.clear();
}

void log_streams() {
    fflush(stdout);
    long taken = ftell(stdin);
    if (feof(stdin) && !state().has_met_end && !state().frames.empty()) {
        state().has_met_end = true;
        log("\"end_of_input\"");
    }
    long printed = lseek(1, 0, SEEK_CUR);
    if (taken <= state().taken && printed <= state().printed) return;
    state().taken = std::max(taken, state().taken);
    state().printed = std::max(printed, state().printed);
    log("\"streams\"," + digits(state().taken) + "," + digits(state().printed));
}

void begin_step(const string& fields) {
    bool is_cut = state().steps_left-- <= 0 || state().bytes_left < 0;
    log(is_cut ? "\"cut\"" : fields);
    fflush(state().log);  // A stack that overflows leaves no chance to do this later.
    if (is_cut) _exit(0);
}

// A declaration that a goto or a case has jumped over leaves its slot empty.
void keep_variables(Size count) {
    vector<Variable>& locals = state().locals;
    count += state().frames.back().first_variable;
    for (Size i = count; i < locals.size(); i++)
        if (locals[i].name) log("\"gone\"," + digits(locals[i].number));
    locals.resize(count);
}

Call::Call(const char* function, int line) {
    bool is_first = state().frames.empty();
    if (is_first && strcmp(function, "main")) return;
    if (is_first) {
#ifdef _WIN32  // The judge keeps no CR in an input or an output, so our positions may count none.
        _setmode(0, _O_BINARY);
        _setmode(1, _O_BINARY);
        _fmode = _O_BINARY;
#endif
        for (int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) signal(number, on_crash);
        for (Variable& one : state().globals)
            log("\"global\"," + quoted(one.name, '"') + "," + write_value(one.object));
    } else {
        log_changes(false);
    }
    log_streams();
    begin_step("\"call\"," + digits(line) + "," + quoted(function, '"'));
    state().frames.push_back(Frame{state().locals.size(), {}, {}});
}

Call::~Call() {
    if (state().frames.empty()) return;
    state().locals.resize(state().frames.back().first_variable);
    state().frames.pop_back();
    log_streams();
    log("\"leave\"");
}

void step(int line, int variables, const char* code) {
    if (state().frames.empty()) return;
    keep_variables(variables);
    log_changes(true);
    begin_step("\"step\"," + digits(line) + "," + quoted(code, '"'));
}

void done() {
    if (state().frames.empty()) return;
    log_changes(true);
    log_streams();
}

bool test(bool outcome) {
    if (!state().frames.empty()) log("\"test\"," + write_truth(outcome));
    return outcome;
}

int declare(int slot, const char* name, Object object, Start start) {
    if (slot < 0) state().globals.push_back(Variable{state().declared++, name, object, false});
    if (slot < 0 || state().frames.empty()) return 0;
    keep_variables(slot);
    if (start == UNSET) mark_unset(object);
    Variable variable = {state().declared++, name, object, start == UNSET || start == NEW};
    string value = Writer(variable.may_be_unset).write(object);
    if (start >= REFERENCE && find_home(object).variable) {
        value = quoted(name_target(object.address, object.size), '"');
        variable.object = Object{};  // What it reaches belongs to the other variable.
    }
    state().locals.push_back(variable);
    log("\"local\"," + quoted(name, '"') + "," + value);
    return 0;
}

// A global is made before main, and starts as 0.
void unset_field(Object field) {
    if (!state().frames.empty()) mark_unset(field);
}

void note_result(Object object) {
    if (state().frames.empty()) return;
    done();
    log("\"result\"," + write_value(object));
}

void note_length(int place, int position, Size length) {
    if (!state().frames.empty())
        state().frames.back().indexes.push_back({place, position, "", length});
}

void note_base(int place, int position, Object object) {
    if (state().frames.empty()) return;
    View view(object, 0);
    bool has_indexes = view.is_in_a_row || view.kind == "list";
    if (has_indexes) note_length(place, position, view.count + (view.kind == "string"));
    // To index a map may add to it, and a bit has no address.
    if (!view.is_in_a_row && view.kind != "scalar") watch_last(find_fixed_home(object), false);
}

void note_key(int place, int position, Object key) {
    if (!state().frames.empty())
        state().frames.back().indexes.push_back({place, position, spell_key(key), 0});
}

// Put each index in the place of a \1 in the name, and return whether all are within their arrays.
bool fill_indexes(string& name, int place) {
    bool is_within = true;
    vector<Index>& indexes = state().frames.back().indexes;
    for (int position = 0; name.find('\1') != string::npos; position++) {
        string text = "...";
        Size length = ALL;
        for (const Index& one : indexes) {
            if (one.place != place || one.position != position) continue;
            if (one.text.empty()) length = one.length;
            else text = one.text;
        }
        if (length != ALL && Size(atoll(text.c_str())) >= length) is_within = false;
        name.replace(name.find('\1'), 1, text);
    }
    return is_within;
}

void note_use(const char* pattern, int place, int use, Object object, bool is_temporary) {
    if (state().frames.empty()) return;
    string name = pattern;
    bool is_within = fill_indexes(name, place);
    string record = "\"read\"," + quoted(name, '"') + ",";
    if (use & INPUT) state().has_met_end = false;
    if (use & ADDRESS) return watch_around(object);
    if (!is_within) log(record + "null,[]," + OUTSIDE + ",false");
    Home home = is_temporary ? Home{} : find_fixed_home(object);
    if (!is_within) return watch_last(home, false);
    // An array of variable size comes with no way to open it, but its variable has one.
    if (!object.open && !home.variable) return;
    if (!object.open) object = home.way.back().object;

    if (Watch* known = find_watch(object)) {
        if (known->is_lent_zero && is_filled_with(object, 0)) {
            known->is_written |= bool(use & WRITE);
            return;
        }
        log_change(*known, false);  // The statement may have changed it since it last used it.
    }

    View view(object, 0);
    bool is_exact = home.variable && home.way.back().object.open == object.open;
    string value = write_value(object, home);
    if (view.kind == "") return;
    // A container's value is in the log already, and to repeat it would soon fill the log.
    bool is_repeated = view.kind == "scalar" || view.kind == "string" || !is_exact;
    if (use & READ)
        log(record + write_home(home) + "," + (is_repeated ? value : "[]") + "," +
            write_truth(is_exact));

    if (view.target.address && value != UNSET_VALUE) watch_around(view.target);
    if (is_exact) watch(object, name, value, use & WRITE);
    else if (home.variable) watch_last(home, use & WRITE);
    else if ((use & WRITE) && !is_temporary && view.kind == "scalar")
        watch(object, name, value, true);

    // An ordinary build most often finds 0 in what was never set, and we want the same output.
    if (value == UNSET_VALUE && (use & READ)) {
        memset((void*)object.address, 0, object.size);
        if (Watch* known = find_watch(object)) known->is_lent_zero = true;
    }
}

void* allocate(Size size) {
    void* block = malloc(size);
    return block ? memset(block, UNSET_BYTE, std::min(size, MOST_FILLED_BYTES)) : block;
}

}  // namespace ojsuite

void* operator new(ojsuite::Size size) {
    if (void* block = ojsuite::allocate(size + !size)) return block;
    throw std::bad_alloc();
}
