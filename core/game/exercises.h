#include "core/coach/exercises.h"
