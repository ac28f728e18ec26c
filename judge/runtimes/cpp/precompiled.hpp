// What a solution is compiled with first: the library, and the driver's templates.
#include "library.hpp"

#include "driver.hpp"

namespace judge_driver {
JUDGE_USUAL_TYPES(extern)
}
