// What a rewritten program calls. The templates here tell recorder.cpp what each type holds.
//
// It is C++11, for old compilers. It includes no header, since the names in one could clash with
// the program's own, so a container is known by its methods.
namespace ojsuite {

typedef decltype(sizeof 0) Size;
#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Widest;
#else
typedef unsigned long long Widest;
#endif

struct View;  // One level of an object: its text, or its parts.

struct Object;
typedef void (*Opener)(const Object&, View&);

struct Object {
    const void* address;
    Size size;
    Opener open;
    Size rows[4];  // A local array's size may be in no type, so these are those of a[0], a[0][0]...
};

void show_integer(View&, bool is_negative, Widest bits);
void show_string(View&, const char* text, Size length);
void show_pointer(View&, const void* target, Size size);
void show_cells(View&, const char* kind, Object first, Size count);
void show_parts(View&, const char* kind, Size count);
bool add_part(View&, Object part, const char* field = 0, bool starts_unset = false);
bool add_entry(View&, Object key, Object value);
bool add_bit(View&, bool bit);

// Of the forms of `show` that fit a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> struct Same { typedef T Type; };
template <class T> struct IsClass { enum { VALUE = __is_class(T) }; };
template <bool> struct Unless {};
template <> struct Unless<false> { typedef void Type; };

template <class T> void open_as(const Object& object, View& view) {
    show(view, (const T*)object.address, Rank<4>());
}
template <class T> Object object_at(const volatile T* x) {
    Opener open = open_as<T>;  // GCC 5 cannot tell what this name means between the braces.
    return Object{(const void*)x, sizeof(T), open, {}};
}
template <class T> Object object(const volatile T& x) { return object_at(&x); }

template <class T> void open_rows(const Object& array, View& view) {
    const Size* rows = array.rows;
    Object first = {array.address, rows[0], array.open, {rows[1], rows[2], rows[3]}};
    if (!rows[1]) first.open = open_as<T>;
    show_cells(view, "array", first, rows[0] ? array.size / rows[0] : 0);
}
template <class T>
Object local_array(const volatile T* first, Size size, Size a, Size b = 0, Size c = 0, Size d = 0) {
    Opener open = open_rows<T>;
    return Object{(const void*)first, size, open, {a, b, c, d}};
}

template <class T> auto size_of(const T*, int) -> decltype(sizeof(T)) { return sizeof(T); }
inline Size size_of(...) { return 1; }

void show(View&, const bool*, Rank<4>);
void show(View&, const char*, Rank<4>);
void show(View&, const float*, Rank<4>);
void show(View&, const double*, Rank<4>);
void show(View&, const long double*, Rank<4>);
inline void show(View&, const void*, Rank<0>) {}

#define SHOW(rank, needs) \
    template <class T> auto show(View& view, const T* x, Rank<rank>) -> decltype(needs, void())

SHOW(4, x->ojsuite_fields(view)) {
    show_parts(view, "struct", 0);
    x->ojsuite_fields(view);
}
template <class T, Size N> void show(View& view, const T (*x)[N], Rank<4>) {
    show_cells(view, "array", object_at(*x), N);
}
template <class T> void show(View& view, T* const* x, Rank<4>) {
    show_pointer(view, (const void*)*x, size_of(*x, 0));
}
SHOW(3, &**&x->base()) { show(view, &x->base(), Rank<4>()); }  // It is a vector's iterator.
SHOW(3, show_string(view, x->c_str(), x->size())) { show_string(view, x->c_str(), x->size()); }
SHOW(3, (x->first, x->second)) {
    show_parts(view, "struct", 0);
    add_part(view, object(x->first), ".first");
    add_part(view, object(x->second), ".second");
}
SHOW(3, (((T*)x)->flip(), x->size())) {  // It is a bitset or a vector<bool>.
    show_parts(view, "list", x->size());
    for (Size i = 0; i < x->size() && add_bit(view, (*x)[i]); i++) {}
}
SHOW(2, (((T*)x)->flip(), bool(*x))) {  // It is one of their bits.
    bool bit = *x;
    show(view, &bit, Rank<4>());
}
SHOW(3, (typename T::container_type*)0) {  // A stack or a queue keeps its items in `c`.
    struct Opened : T { using T::c; };
    show(view, &((const Opened*)x)->c, Rank<4>());
}
SHOW(3, (typename T::mapped_type*)0) {
    show_parts(view, "map", x->size());
    for (auto& entry : *x)
        if (!add_entry(view, object(entry.first), object(entry.second))) break;
}
SHOW(2, (object_at(x->data()), x->size())) {
    bool is_std_array = (const void*)x->data() == x;
    show_cells(view, is_std_array ? "array" : "list", object_at(x->data()), x->size());
}
template <class T> const char* kind_of(const T*, typename T::key_type*) { return "set"; }
inline const char* kind_of(...) { return "list"; }
SHOW(1, (&*x->begin(), x->size())) {
    show_parts(view, kind_of(x, nullptr), x->size());
    for (auto& item : *x)
        if (!add_part(view, object(item))) break;
}
SHOW(1, ((typename Unless<IsClass<T>::VALUE>::Type*)0, (Size)*x)) {
    show_integer(view, *x < T(0), (Widest)*x);
}
#undef SHOW

template <int> void get();  // With this, `get<I>` below is read as a template.
template <class T> void add_items(View&, const T&, Rank<0>) {}
template <class T, int N> void add_items(View& view, const T& tuple, Rank<N>) {
    add_items(view, tuple, Rank<N - 1>());
    add_part(view, object(get<N - 1>(tuple)));
}
template <template <class...> class Tuple, class... Items>
auto show(View& view, const Tuple<Items...>* x, Rank<1>)
    -> decltype(get<sizeof...(Items) - 1>(*x), void()) {
    show_parts(view, "tuple", sizeof...(Items));
    add_items(view, *x, Rank<sizeof...(Items)>());
}

// How a statement uses a place. A place is a name with any indexes and fields after it.
enum Use { READ = 1, WRITE = 2, UPDATE = READ | WRITE, ADDRESS = 4, INPUT = 8 };
enum Start { SET, UNSET, REFERENCE, NEW };

struct Call {
    Call(const char* function, int line);
    ~Call();
};
// So many of the call's variables are in scope. The code is given if it does not start its line.
void step(int line, int variables, const char* code);
void done();
bool test(bool outcome);
struct DoneAtReturn { ~DoneAtReturn() { done(); } };
template <class T> T done_with(T value) { return done(), value; }
int declare(int slot, const char* name, Object, Start);  // The slot of a global is -1.
void unset_field(Object);
void note_result(Object);
void note_use(const char* name, int place, int use, Object, bool is_temporary = false);
void note_base(int place, int position, Object);
void note_length(int place, int position, Size length);
void note_key(int place, int position, Object);
void* allocate(Size);

// Each of these passes its value on. `T` is a reference unless the value is a temporary.
template <class T> struct IsTemporary { enum { VALUE = true }; };
template <class T> struct IsTemporary<T&> { enum { VALUE = false }; };
template <class T> T use(const char* name, int place, int how, T&& x) {
    note_use(name, place, how, object_at(&x), IsTemporary<T>::VALUE);
    return static_cast<T&&>(x);
}
template <class T> T base(int place, int position, T&& x) {
    note_base(place, position, object_at(&x));
    return static_cast<T&&>(x);
}
template <class T> T key(int place, int position, T&& x) {
    note_key(place, position, object_at(&x));
    return static_cast<T&&>(x);
}
template <class T> T result(T&& x) {
    note_result(object_at(&x));
    return static_cast<T&&>(x);
}
template <class T> T result_as(typename Same<T>::Type x) {
    note_result(object_at(&x));
    return (T&&)x;
}

}  // namespace ojsuite
