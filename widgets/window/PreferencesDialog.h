#pragma once

#include <QDialog>

namespace netloupe {

/// Chooses the window's language for the next start. Accepting it stores the choice.
class PreferencesDialog : public QDialog {
public:
    explicit PreferencesDialog(QWidget* parent);
};

} // namespace netloupe
