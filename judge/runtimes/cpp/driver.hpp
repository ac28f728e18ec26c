// Converts between the runtime's values and the types that a solution declares. It is C++11, so
// that `-std` in judge.toml may be anything.
#ifndef JUDGE_DRIVER_HPP
#define JUDGE_DRIVER_HPP

#include "../native/judge.h"

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace judge_driver {

template <bool Holds> using If = typename std::enable_if<Holds>::type;
template <class T> using Plain = typename std::decay<T>::type;

// Overloads that take a higher rank are tried first.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<3>;

// The class of the nodes in a pointer, or in containers of pointers.
template <class T> struct NodeIn : NodeIn<typename T::value_type> {};
template <class T> struct NodeIn<T *> : std::remove_const<T> {};
template <class T> using NodeOf = typename NodeIn<Plain<T>>::type;

// The driver sets this before it reads or writes such nodes.
template <class Node> const judge_class *&class_of() {
    static const judge_class *described;
    return described;
}

template <class Node> auto make(int first, Rank<2>) -> decltype(new Node(first)) {
    return new Node(first);
}
template <class Node> auto make(int, Rank<1>) -> decltype(new Node()) { return new Node(); }
template <class Node> void *make(int, Rank<0>) { return judge_allocate(1, sizeof(Node)); }

// For the descriptions of classes.
#define JUDGE_NEW(type, first) judge_driver::make<type>(first, judge_driver::Best())
#define JUDGE_WRITE_INT(place) judge_driver::write_value(place)
#define JUDGE_READ_LINK(place) judge_driver::read_value(place)
#define JUDGE_WRITE_LINK(place) judge_driver::write_value(place)
#define JUDGE_READ_LIST(type, place, count) judge_driver::read_value(place)
#define JUDGE_WRITE_LIST(type, place, count) judge_driver::write_value(place)

template <class T> void read_value(T &value);
template <class T> void write_value(const T &value);

inline void read(bool &value, Rank<3>) { value = judge_read_bool(); }
inline void read(char &value, Rank<3>) { value = judge_read_char(); }
inline void read(char *&value, Rank<3>) { value = judge_read_c_string(); }
inline void read(const char *&value, Rank<3>) { value = judge_read_c_string(); }

template <class T> If<std::is_integral<T>::value> read(T &value, Rank<2>) {
    value = std::is_signed<T>::value ? T(judge_read_signed(sizeof(T)))
                                     : T(judge_read_unsigned(sizeof(T)));
}

template <class T> If<std::is_floating_point<T>::value> read(T &value, Rank<2>) {
    value = T(judge_read_float());
}

// std::string and std::string_view.
template <class T> auto read(T &value, Rank<2>) -> decltype((void)value.substr()) {
    size_t length;
    const char *text = judge_read_text(&length);
    value = T(text, length);
}

template <class Node> If<std::is_class<Node>::value> read(Node *&value, Rank<2>) {
    value = static_cast<Node *>(judge_read_node(class_of<NodeOf<Node *>>()));
}

// NestedInteger.
template <class T> auto read(T &value, Rank<2>) -> decltype((void)value.isInteger()) {
    if (judge_peek() != '[') {
        value = T(int(judge_read_signed(sizeof(int))));
        return;
    }
    std::vector<T> items;
    read_value(items);
    for (T &item : items) value.add(item);
}

template <class T> void read(std::vector<T> &items, Rank<2>) {
    size_t count = judge_open_list();
    items.reserve(count);
    while (items.size() < count) {
        T item{};
        read_value(item);
        items.push_back(std::move(item));
    }
    judge_close_list();
}

// Deques, lists and sets.
template <class T>
auto read(T &items, Rank<1>) -> decltype((void)items.clear(), (void)*items.begin()) {
    std::vector<typename T::value_type> all;
    read_value(all);
    items = T(all.begin(), all.end());
}

// Pairs, tuples and std::array. `get` is found by the argument's namespace.
template <size_t Index, class T, bool = (Index < std::tuple_size<T>::value)> struct Fields {
    static void read(T &fields) {
        using std::get;
        read_value(get<Index>(fields));
        Fields<Index + 1, T>::read(fields);
    }
    static void write(const T &fields) {
        using std::get;
        write_value(get<Index>(fields));
        Fields<Index + 1, T>::write(fields);
    }
};
template <size_t Index, class T> struct Fields<Index, T, false> {
    static void read(T &) {}
    static void write(const T &) {}
};

template <class T> auto read(T &fields, Rank<0>) -> decltype((void)std::tuple_size<T>::value) {
    if (judge_open_list() != std::tuple_size<T>::value) judge_misfit("a list of another length");
    Fields<0, T>::read(fields);
    judge_close_list();
}

template <class T> If<std::is_same<T, bool>::value> write(const T &value, Rank<3>) {
    judge_write_bool(value);
}

template <class T> If<std::is_same<T, char>::value> write(const T &value, Rank<3>) {
    judge_write_text(&value, 1);
}

template <class T> If<std::is_same<T, char>::value> write(const T *value, Rank<3>) {
    judge_write_c_string(value);
}

template <class T> If<std::is_integral<T>::value> write(const T &value, Rank<2>) {
    if (std::is_signed<T>::value ? value != T((long long)value)
                                 : value != T((unsigned long long)value)) {
        judge_fail("the answer has a number of more than 64 bits");
    }
    std::is_signed<T>::value ? judge_write_signed((long long)value)
                             : judge_write_unsigned((unsigned long long)value);
}

template <class T> If<std::is_floating_point<T>::value> write(const T &value, Rank<2>) {
    judge_write_float(double(value));
}

template <class T> auto write(const T &value, Rank<2>) -> decltype((void)value.substr()) {
    judge_write_text(value.data(), value.size());
}

template <class Node> If<std::is_class<Node>::value> write(const Node *value, Rank<2>) {
    judge_write_node(class_of<Node>(), value);
}

template <class T> auto write(const T &value, Rank<2>) -> decltype((void)value.isInteger()) {
    value.isInteger() ? write_value(value.getInteger()) : write_value(value.getList());
}

template <class T> auto write(const T &items, Rank<1>) -> decltype((void)items.begin()) {
    judge_write_open();
    for (const auto &item : items) write_value<typename T::value_type>(item);
    judge_write_close();
}

template <class T>
auto write(const T &fields, Rank<0>) -> decltype((void)std::tuple_size<T>::value) {
    judge_write_open();
    Fields<0, T>::write(fields);
    judge_write_close();
}

// What is left has no spelling. That fails only if a case needs it, since a design class may have
// public helpers of any type.
template <class T> void read(T &, ...) { judge_misfit("a value, and none converts to that type"); }
template <class T> void write(const T &, ...) {
    judge_fail("no answer can be read from the type that the function returns");
}

template <class T> void read_value(T &value) { judge_driver::read(value, Best()); }
template <class T> void write_value(const T &value) { judge_driver::write(value, Best()); }

template <class Declared> Plain<Declared> &take(const char *written, int number) {
    auto *value = new Plain<Declared>();
    judge_next_argument(written, number);
    read_value(*value);
    judge_escape(value);
    return *value;
}

template <class Declared> Declared &&pass(Plain<Declared> &value) {
    return static_cast<Declared &&>(value);
}

template <class Call> void time(Call call) {
    judge_start_clock();
    call();
    judge_stop_clock();
}

template <class Call> If<std::is_void<decltype(std::declval<Call>()())>::value> answer(Call call) {
    judge_driver::time(call);
    judge_write_null();
}

template <class Call> auto result_of(Call call) -> Plain<decltype(call())> {
    judge_start_clock();
    auto result = call();
    judge_escape(&result);
    judge_stop_clock();
    return result;
}

template <class Call> If<!std::is_void<decltype(std::declval<Call>()())>::value> answer(Call call) {
    write_value(judge_driver::result_of(call));
}

// The usual types are compiled once, in driver.cpp.
#define JUDGE_USUAL_TYPE(kind, ...)               \
    kind template void read_value(__VA_ARGS__ &); \
    kind template void write_value(const __VA_ARGS__ &);
#define JUDGE_USUAL_ITEM(kind, ...)                  \
    JUDGE_USUAL_TYPE(kind, __VA_ARGS__)              \
    JUDGE_USUAL_TYPE(kind, std::vector<__VA_ARGS__>) \
    JUDGE_USUAL_TYPE(kind, std::vector<std::vector<__VA_ARGS__>>)
#define JUDGE_USUAL_TYPES(kind)       \
    JUDGE_USUAL_ITEM(kind, int)       \
    JUDGE_USUAL_ITEM(kind, long long) \
    JUDGE_USUAL_ITEM(kind, double)    \
    JUDGE_USUAL_ITEM(kind, bool)      \
    JUDGE_USUAL_ITEM(kind, char)      \
    JUDGE_USUAL_ITEM(kind, std::string)

} // namespace judge_driver

#endif
