#include "desktop/ui/commands/command_table.h"

#include "desktop/ui/commands/table_builder.h"

namespace champion::ui {

Commands command_table(const CommandContext& context) {
    return TableBuilder(context).rows();
}

} // namespace champion::ui
