#include "desktop/ui/files/encoding_dialog.h"

#include "core/base/encoding.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QListWidget>

namespace champion::ui {
namespace {

class EncodingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EncodingDialog)

public:
    EncodingDialog(QWidget& parent, const std::string& present) : QDialog(&parent) {
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Common encodings"));
        for (const auto& [script, name] : common_encodings()) {
            auto* row = new QListWidgetItem(tr("%1 (%2)").arg(script, name), list);
            row->setData(Qt::UserRole, name);
        }
        name_->setAccessibleName(tr("Encoding"));
        QLabel* fault = plain_label({}, Type::small);
        QVBoxLayout* column = lay_out_dialog(*this, tr("Encoding"));
        column->addWidget(plain_label(
            tr("If names or comments show the wrong letters, choose the language that the file "
               "was written in, or type the name of its encoding.")));
        column->addWidget(list);
        column->addWidget(name_);
        column->addWidget(fault);
        QPushButton* reopen = add_dialog_buttons(*this, tr("Reopen"));
        resize(440, 520);

        connect(list, &QListWidget::currentItemChanged, name_, [this](const QListWidgetItem* row) {
            name_->setText(row != nullptr ? row->data(Qt::UserRole).toString() : QString());
        });
        connect(list, &QListWidget::itemDoubleClicked, reopen, &QPushButton::click);
        connect(name_, &QLineEdit::textChanged, this, [this, fault, reopen] {
            const auto known = check_encoding(encoding());
            fault->setText(known ? QString() : translated(known.error()));
            reopen->setEnabled(known.has_value());
        });
        name_->setText(to_qt(present.empty() ? western_encoding : present));
    }

    std::string encoding() const { return name_->text().trimmed().toStdString(); }

private:
    static std::vector<std::pair<QString, QString>> common_encodings() {
        return {{tr("Western European"), "Windows-1252"},
                {tr("Central European"), "Windows-1250"},
                {tr("Cyrillic"), "Windows-1251"},
                {tr("Cyrillic"), "KOI8-R"},
                {tr("Greek"), "Windows-1253"},
                {tr("Turkish"), "Windows-1254"},
                {tr("Hebrew"), "Windows-1255"},
                {tr("Arabic and Persian"), "Windows-1256"},
                {tr("Baltic"), "Windows-1257"},
                {tr("Simplified Chinese"), "GB18030"},
                {tr("Traditional Chinese"), "Big5"},
                {tr("Japanese"), "CP932"},
                {tr("Korean"), "CP949"},
                {tr("Western European, from DOS"), "CP850"},
                {tr("Cyrillic, from DOS"), "CP866"},
                {tr("Unicode"), "UTF-8"}};
    }

    QLineEdit* name_ = new QLineEdit;
};

} // namespace

void ask_for_encoding(QWidget& parent, const std::string& present,
                      const std::function<void(const std::string&)>& use) {
    auto* dialog = new EncodingDialog(parent, present);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, use] { use(dialog->encoding()); });
    dialog->open();
}

} // namespace champion::ui
