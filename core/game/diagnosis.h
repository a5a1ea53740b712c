#include "core/answer/diagnosis.h"
