#include "widgets/run/RunSettings.h"

#include <QInputDialog>
#include <QMenu>

namespace netloupe {

void RunSettings::addActions(QMenu& menu, QWidget* parent)
{
    QAction* stops = menu.addAction(Tr::tr("Stop at the first NaN or infinity"),
                                    [this](bool checked) { m_options.stopAtNonFinite = checked; });
    stops->setCheckable(true);
    stops->setChecked(m_options.stopAtNonFinite);
    menu.addAction(Tr::tr("Threads…"), [this, parent] {
        m_options.threads = QInputDialog::getInt(parent, Tr::tr("Threads"),
                                                 Tr::tr("Threads to run on, or 0 for one on each core:"),
                                                 m_options.threads, 0, 256);
    });
    menu.addAction(Tr::tr("Memory limit…"), [this, parent] {
        const int mebibytes =
            QInputDialog::getInt(parent, Tr::tr("Memory limit"),
                                 Tr::tr("MiB that a run may take, or 0 for three quarters of the memory:"),
                                 int(m_options.memoryLimit >> 20), 0, 1 << 30, 256);
        m_options.memoryLimit = std::int64_t(mebibytes) << 20;
    });
}

} // namespace netloupe
