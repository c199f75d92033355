#include "desktop/ui/dialogs/question.h"

#include "desktop/ui/widgets/controls.h"

#include <QDialogButtonBox>

namespace champion::ui {

QDialog* ask(QWidget& parent, const QString& question, const QString& detail,
             const std::vector<Reply>& replies) {
    auto* dialog = new QDialog(&parent);
    lay_out_dialog(*dialog, question)->addWidget(plain_label(detail));
    add_dialog_buttons(*dialog, replies.front().label);
    dialog->setMinimumWidth(420);
    const auto chosen = std::make_shared<std::size_t>(0);
    for (std::size_t index = 1; index < replies.size(); ++index) {
        QPushButton* button = dialog->findChild<QDialogButtonBox*>()->addButton(
            replies[index].label, QDialogButtonBox::DestructiveRole);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, chosen, index] {
            *chosen = index;
            dialog->accept();
        });
    }
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [replies, chosen] { replies[*chosen].act(); });
    dialog->open();
    return dialog;
}

} // namespace champion::ui
