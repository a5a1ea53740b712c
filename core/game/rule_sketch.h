#include "core/edit/rule_sketch.h"
