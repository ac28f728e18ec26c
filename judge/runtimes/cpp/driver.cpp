// The conversions that nearly every solution needs, compiled once.
#include "driver.hpp"

namespace judge_driver {
JUDGE_USUAL_TYPES()
}
