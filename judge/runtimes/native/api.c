/* The memory that a problem's API answers from. */
#include "judge.h"

static long long *words;

void judge_read_api(void) {
    judge_next_line();
    size_t count = judge_open_list();
    words = judge_allocate(count, sizeof *words);
    for (size_t index = 0; index < count; index++) words[index] = judge_read_signed(sizeof *words);
    judge_close_list();
}

long long judge_api_word(long long address) { return words[address]; }

long long judge_api_item(long long array, long long index) {
    if (index < 0 || index >= words[array]) {
        judge_fail("the API was asked for index %lld, which is out of range", index);
    }
    return words[array + 1 + index];
}

long long judge_api_store(long long address, long long value) {
    words[address] = value;
    return 0;
}

long long judge_api_spend(long long function) {
    if (--words[function] < 0) judge_exceed(function);
    return 0;
}
