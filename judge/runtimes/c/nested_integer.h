/* LeetCode's NestedInteger, which only these functions look into. */
struct NestedInteger;

struct NestedInteger *NestedIntegerInit(void);
_Bool NestedIntegerIsInteger(struct NestedInteger *nested);
int NestedIntegerGetInteger(struct NestedInteger *nested);
void NestedIntegerSetInteger(struct NestedInteger *nested, int value);
void NestedIntegerAdd(struct NestedInteger *nested, struct NestedInteger *item);
struct NestedInteger **NestedIntegerGetList(struct NestedInteger *nested);
int NestedIntegerGetListSize(struct NestedInteger *nested);
