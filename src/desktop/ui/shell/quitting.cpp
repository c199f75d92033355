#include "desktop/ui/shell/quitting.h"

#include "desktop/text/words.h"
#include "desktop/ui/dialogs/question.h"

#include <QPointer>

namespace champion::ui {
namespace {

void ask_about_loss(const Desk& desk, const Message& why, const std::function<void()>& quit,
                    const std::function<void()>& stay) {
    const auto save_elsewhere = [&desk, stay] {
        stay();
        desk.saver.save_as();
    };
    const QDialog* question =
        ask(desk.window, translated(phrase("Quitting", "Your game is not saved")),
            translated(why + phrase("Quitting", "If you quit now, its latest moves will be lost.")),
            {{translated(phrase("Quitting", "Save As…")), save_elsewhere},
             {translated(phrase("Quitting", "Quit Anyway")), quit}});
    QObject::connect(question, &QDialog::rejected, &desk.window, stay);
}

} // namespace

void prepare_to_quit(const Desk& desk, const std::function<void()>& quit,
                     const std::function<void()>& stay) {
    desk.services.host.send(play::event::Pause{});
    const auto conclude = [&desk, quit, stay,
                           window = QPointer(&desk.window)](const Expected<void>& safe) {
        if (window.isNull()) {
            return;
        }
        if (safe) {
            quit();
        } else {
            ask_about_loss(desk, safe.error(), quit, stay);
        }
    };
    const auto failures = desk.saver.failures();
    desk.saver.when_idle([&desk, failures, stay, conclude] {
        if (desk.saver.failures() > failures) { // The user must see that.
            stay();
        } else {
            desk.services.host.make_safe(conclude);
        }
    });
}

} // namespace champion::ui
