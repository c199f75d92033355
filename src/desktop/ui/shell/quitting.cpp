#include "desktop/ui/shell/quitting.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/dialogs/question.h"

#include <QPointer>

namespace champion::ui {
namespace {

void ask_about_loss(const CommandContext& context, const Message& why,
                    const std::function<void()>& quit, const std::function<void()>& stay) {
    const auto save_elsewhere = [&context, stay] {
        stay();
        context.saver.save_as(context.documents.play);
    };
    const QDialog* question =
        ask(context.window, translated(phrase("Quitting", "Your game is not saved")),
            translated(why + phrase("Quitting", "If you quit now, its latest moves will be lost.")),
            {{translated(phrase("Quitting", "Save As…")), save_elsewhere},
             {translated(phrase("Quitting", "Quit Anyway")), quit}});
    QObject::connect(question, &QDialog::rejected, &context.window, stay);
}

} // namespace

void prepare_to_quit(const CommandContext& context, const std::function<void()>& quit,
                     const std::function<void()>& stay) {
    context.services.host.send(input::Pause{});
    const auto conclude = [&context, quit, stay,
                           window = QPointer(&context.window)](const Expected<void>& safe) {
        if (window.isNull()) {
            return;
        }
        if (safe) {
            quit();
        } else {
            ask_about_loss(context, safe.error(), quit, stay);
        }
    };
    const auto failures = context.saver.failures();
    context.saver.when_idle([&context, failures, stay, conclude] {
        if (context.saver.failures() > failures) { // The user must see that.
            stay();
        } else {
            context.services.host.make_safe(conclude);
        }
    });
}

} // namespace champion::ui
