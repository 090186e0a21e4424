#include "widgets/common/TableDialog.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/table/Table.h"
#include "model/workspace/Job.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>

#include <numeric>

namespace netloupe {
namespace {

struct TablePreview {
    QStringList headings;
    QStringList lines;
    std::vector<QStringList> rows;
    QStringList warnings;
    bool holdsNumbers = false;
};

/// The dialog's own fields stand for the flags that a message names.
QString withoutFlagHints(QString message)
{
    static const QRegularExpression hint(R"( ?\(--[a-z ,-]+\))");
    return message.remove(hint);
}

bool isTableFile(const Document& document)
{
    return document.format->is(Format::Table) && QFileInfo(document.path).isFile();
}

TablePreview previewOfTable(const BytesPtr& file, const TableOptions& options)
{
    constexpr std::int64_t previewBytes = 1 << 20;
    constexpr std::size_t mostShown = 40;
    QString text = textOfFile(*byteRange(file, 0, std::min(file->size(), previewBytes)), previewBytes);
    if (file->size() > previewBytes && text.contains('\n'))
        text.truncate(text.lastIndexOf('\n'));
    Table table(text, Table::Content::Numbers, options);
    TablePreview preview{.holdsNumbers = std::ranges::count(table.columns(), Table::Column::Numbers) > 0};
    if (!preview.holdsNumbers)
        table = Table(text, Table::Content::Words, options);
    std::vector<std::size_t> columns = table.chosenColumns();
    if (columns.empty()) {
        columns.resize(table.columns().size());
        std::iota(columns.begin(), columns.end(), 0);
    }
    columns.resize(std::min(columns.size(), mostShown));
    for (const std::size_t each : columns)
        preview.headings << (toText(each + 1) +
                             (table.headings().value(qsizetype(each)).isEmpty() ? "" : ": ") +
                             table.headings().value(qsizetype(each)).left(40))
                                .trimmed();
    table.forEachRow([&](const TableRow& line) {
        if (preview.rows.size() == mostShown)
            return;
        preview.lines << toText(line.line);
        QStringList& cells = preview.rows.emplace_back();
        for (const std::size_t each : columns)
            cells << wordOf(line.cell(each).left(200));
    });
    preview.warnings = table.warnings;
    return preview;
}

class TableDialog final : public QDialog {
public:
    TableDialog(QWidget* parent, const Workspace& workspace, QString path)
        : QDialog(parent), m_services(workspace.services()), m_path(std::move(path)),
          m_grid(new QTableWidget), m_message(wrappedLabel()),
          m_columns(lineEdit(Tr::tr("Columns"), Tr::tr("Automatic, or such as 1,3-5 or width,height"),
                             [this] { refresh(); })),
          m_apply(pushButton(Tr::tr("Apply"), [this] { accept(); }, "primary"))
    {
        setWindowTitle(formatted(Tr::tr("Read %1 as"), QFileInfo(m_path).fileName()));
        setObjectName("tableDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        const TableOptions known = tableOptionsOf(m_path);
        auto* form = new QFormLayout;
        const auto addChoice = [&](const QString& name, const QString& title,
                                   const QList<std::pair<QString, QString>>& items) {
            QComboBox* box = comboBox(title, {Tr::tr("Automatic")}, [this] { refresh(); });
            box->setObjectName(name);
            for (const auto& [value, text] : items)
                box->addItem(text, value);
            box->setCurrentIndex(std::max(0, box->findData(known.text(name))));
            m_choices << box;
            form->addRow(title, box);
        };
        addChoice("separator", Tr::tr("Separator"),
                  {{"comma", Tr::tr("Comma")},
                   {"semicolon", Tr::tr("Semicolon")},
                   {"tab", Tr::tr("Tab")},
                   {"space", Tr::tr("Spaces")},
                   {"bar", Tr::tr("Vertical bar")},
                   {"none", Tr::tr("None: one column")}});
        QList<std::pair<QString, QString>> headers{{"no", Tr::tr("None: all lines are data")}};
        for (int line = 1; line <= 20; ++line)
            headers.emplace_back(toText(line), formatted(Tr::tr("Line %1"), line));
        addChoice("header", Tr::tr("Header"), headers);
        addChoice("decimal", Tr::tr("Decimal mark"),
                  {{"point", Tr::tr("Point")}, {"comma", Tr::tr("Comma")}});
        m_columns->setObjectName("columns");
        m_columns->setText(known.text("columns"));
        form->addRow(Tr::tr("Columns"), m_columns);

        m_grid->setAccessibleName(Tr::tr("Preview"));
        m_grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_grid->setSelectionMode(QAbstractItemView::NoSelection);
        m_grid->setFocusPolicy(Qt::NoFocus);
        m_grid->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        m_apply->setObjectName("readTable");
        QPushButton* cancel = pushButton(Tr::tr("Cancel"), [this] { reject(); });
        QVBoxLayout* layout = column({form, m_grid, m_message, row({Stretch(), cancel, m_apply})}, 10);
        layout->setContentsMargins(16, 16, 16, 12);
        setLayout(layout);
        m_apply->setDefault(true);
        resize(520, 460);
        refresh();
    }

    /// Throws Error for a list of columns that is none.
    TableOptions options() const
    {
        TableOptions chosen;
        for (const QComboBox* box : m_choices) {
            if (box->currentIndex() > 0)
                chosen.set(box->objectName(), box->currentData().toString());
        }
        if (!m_columns->text().trimmed().isEmpty())
            chosen.set("columns", m_columns->text());
        return chosen;
    }

    bool holdsNumbers() const { return m_holdsNumbers; }

private:
    void refresh()
    {
        const auto refuse = [this](const QString& message) {
            showMessage(m_message, withoutFlagHints(message), "error");
            m_apply->setEnabled(false);
        };
        try {
            m_job.start([services = m_services, path = m_path, chosen = options()](
                            const Progress&) { return previewOfTable(services->openBytes(path), chosen); },
                        [this](const TablePreview& preview) { showPreview(preview); }, refuse);
        } catch (const Error& error) {
            m_job.cancel();
            refuse(error.message());
        }
    }

    void showPreview(const TablePreview& preview)
    {
        m_grid->setRowCount(int(preview.rows.size()));
        m_grid->setColumnCount(int(preview.headings.size()));
        m_grid->setHorizontalHeaderLabels(preview.headings);
        m_grid->setVerticalHeaderLabels(preview.lines);
        for (int y = 0; y < m_grid->rowCount(); ++y) {
            for (int x = 0; x < m_grid->columnCount(); ++x)
                m_grid->setItem(y, x, new QTableWidgetItem(preview.rows[y][x]));
        }
        showMessage(m_message, withoutFlagHints(preview.warnings.join('\n')), "warning");
        m_holdsNumbers = preview.holdsNumbers;
        m_apply->setEnabled(true);
    }

    std::shared_ptr<const Services> m_services;
    QString m_path;
    QTableWidget* m_grid;
    QLabel* m_message;
    QLineEdit* m_columns;
    QPushButton* m_apply;
    QList<QComboBox*> m_choices;
    bool m_holdsNumbers = false;
    Job m_job;
};

OpenFile* openTableAt(const Workspace& workspace, const QString& path)
{
    for (OpenFile* file : workspace.files()) {
        if (QFileInfo(file->path()) == QFileInfo(path))
            return file;
    }
    return nullptr;
}

TableDialog* showTableDialog(QWidget* parent, Workspace& workspace, const QString& path)
{
    auto* dialog = new TableDialog(parent, workspace, path);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, &workspace, path] {
        chooseTableOptions(path, dialog->options());
        workspace.reload(openTableAt(workspace, path));
    });
    dialog->open();
    return dialog;
}

} // namespace

QString guessesAboutTable(const Document& document)
{
    QStringList lines;
    for (const Problem& problem :
         isTableFile(document) ? std::span(document.problems) : std::span<const Problem>())
        lines << withoutFlagHints(problem.message);
    return lines.join('\n');
}

void askHowToReadTable(QWidget* parent, Workspace& workspace, const QString& path,
                       const std::function<void()>& chosen)
{
    const TableDialog* dialog = showTableDialog(parent, workspace, path);
    if (chosen)
        QObject::connect(dialog, &QDialog::accepted, parent, chosen);
}

void askHowToReadSelectedTable(QWidget* parent, Workspace& workspace)
{
    const DocumentPtr selected = workspace.selection().document;
    const QString path = selected && isTableFile(*selected)
                             ? workspace.selectedFile()->path()
                             : askOpenFile(parent, Tr::tr("Choose a table"), {});
    if (path.isEmpty())
        return;
    const TableDialog* dialog = showTableDialog(parent, workspace, path);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, &workspace, path] {
        if (dialog->holdsNumbers() && !openTableAt(workspace, path))
            workspace.open({path});
    });
}

} // namespace netloupe
