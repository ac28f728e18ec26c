#include "nested_integer.h"
#include "driver.h"

#include <stdlib.h>

struct NestedInteger {
    _Bool is_integer;
    int value, size, room;
    struct NestedInteger **items;
};

struct NestedInteger *NestedIntegerInit(void) {
    return judge_allocate(1, sizeof(struct NestedInteger));
}

_Bool NestedIntegerIsInteger(struct NestedInteger *nested) { return nested->is_integer; }

int NestedIntegerGetInteger(struct NestedInteger *nested) { return nested->value; }

void NestedIntegerSetInteger(struct NestedInteger *nested, int value) {
    *nested = (struct NestedInteger){.is_integer = 1, .value = value};
}

void NestedIntegerAdd(struct NestedInteger *nested, struct NestedInteger *item) {
    if (nested->size == nested->room) {
        nested->room = 2 * nested->room + 1;
        nested->items = realloc(nested->items, (size_t)nested->room * sizeof item);
        if (nested->items == NULL) judge_fail("there is no memory for a NestedInteger");
    }
    nested->is_integer = 0;
    nested->items[nested->size++] = item;
}

struct NestedInteger **NestedIntegerGetList(struct NestedInteger *nested) { return nested->items; }

int NestedIntegerGetListSize(struct NestedInteger *nested) { return nested->size; }

void *judge_read_nested(void) {
    struct NestedInteger *nested = NestedIntegerInit();
    if (judge_peek() != '[') {
        NestedIntegerSetInteger(nested, (int)judge_read_signed(sizeof(int)));
        return nested;
    }
    nested->room = (int)judge_open_list();
    nested->items = judge_allocate((size_t)nested->room, sizeof nested);
    while (nested->size < nested->room) NestedIntegerAdd(nested, judge_read_nested());
    judge_close_list();
    return nested;
}

void judge_write_nested(const void *value) {
    const struct NestedInteger *nested = value;
    if (nested == NULL) {
        judge_write_null();
    } else if (nested->is_integer) {
        judge_write_signed(nested->value);
    } else {
        judge_write_open();
        for (int index = 0; index < nested->size; index++) judge_write_nested(nested->items[index]);
        judge_write_close();
    }
}
