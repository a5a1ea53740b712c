#include "core/coach/study.h"
