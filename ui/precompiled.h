#pragma once

// The headers that are parsed once for the window, the commands and the tests together. GCC takes
// three times as long to precompile a header as to parse it, so only what most folders use belongs
// here. Every file still includes what it uses itself, and clang-tidy reads them without this.

#include "core/answer/answer.h"
#include "core/board/puzzle.h"
#include "core/generate/recipe.h"
#include "core/play/progress.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>
#include <QTimer>

#include <deque>
#include <future>
#include <list>
#include <numbers>
#include <set>
