#include "core/answer/solved_pack.h"
