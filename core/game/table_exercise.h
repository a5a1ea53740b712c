#include "core/coach/table_exercise.h"
