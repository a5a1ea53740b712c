#include "core/answer/question.h"
