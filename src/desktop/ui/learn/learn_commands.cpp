#include "desktop/ui/learn/learn_commands.h"

#include "desktop/pages/printed_chapter.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/files/exports.h"

namespace champion::ui {

PlaceCommands learn_commands(const CommandContext& context, LearnPanel& panel) {
    const auto offer = [&context, &panel] {
        const lessons::Guide& guide = context.services.course().course().guide();
        const std::size_t chapter = panel.chapter().value();
        const QString title = to_qt(guide.chapters[chapter - 1].title);
        offer_to_print(context, title, {title, [&guide, chapter](const print::PageWriter& writer) {
                                            pages::print_chapter(writer, guide, chapter);
                                        }});
    };
    return {
        {PlaceCommand::print,
         {.run = offer,
          .obstacle =
              [&panel] { return panel.chapter() ? QString() : Place::tr("Open a lesson first."); },
          .label = [] { return Place::tr("&Print Chapter…"); }}}};
}

} // namespace champion::ui
