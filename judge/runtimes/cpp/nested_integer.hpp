// LeetCode's NestedInteger.
#include <vector>

class NestedInteger {
    bool is_integer = false;
    int value = 0;
    std::vector<NestedInteger> items;

  public:
    NestedInteger() {}
    NestedInteger(int integer) : is_integer(true), value(integer) {}
    bool isInteger() const { return is_integer; }
    int getInteger() const { return value; }
    void setInteger(int integer) { *this = NestedInteger(integer); }
    void add(const NestedInteger &item) {
        items.push_back(item);
        is_integer = false;
    }
    const std::vector<NestedInteger> &getList() const { return items; }
    // The site does not show this one, and accepted code counts on it.
    std::vector<NestedInteger> &getList() { return items; }
};
