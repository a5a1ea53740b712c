#include "core/play/source.h"
