#include "core/play/progress.h"
