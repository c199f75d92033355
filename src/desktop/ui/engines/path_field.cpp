#include "desktop/ui/engines/path_field.h"

#include <QFileDialog>

namespace champion::ui {

PathField::PathField(Kind kind, const QString& name) {
    edit_->setAccessibleName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(edit_, 1);
    if (kind == Kind::text) {
        return;
    }
    QToolButton* browse =
        icon_button("folder", kind == Kind::folder ? tr("Choose a folder") : tr("Choose a file"));
    browse->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(browse);
    connect(browse, &QToolButton::clicked, this, [this, kind, name] {
        auto* dialog = new QFileDialog(this, name, edit_->text());
        dialog->setFileMode(kind == Kind::folder ? QFileDialog::Directory
                                                 : QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            edit_->setText(path);
            emit edit_->editingFinished();
        });
        dialog->open();
    });
}

} // namespace champion::ui
