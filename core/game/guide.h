#include "core/answer/guide.h"
