// Choosing the language of the window.
#pragma once

#include "core/base/expected.h"

#include <QString>

namespace champion {

/// Such as "de" or "pt_BR", or the path of a .qm file. If `name` is empty it is the first of the
/// desktop's languages that there is a translation for. Call it before any widget is made.
Expected<void> use_language(const QString& name);

} // namespace champion
