#include "core/answer/judgement.h"
