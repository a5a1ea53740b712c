#include "core/play/daily.h"
