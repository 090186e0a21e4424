#pragma once

#include "model/input/InputRecipe.h"
#include "model/run/Carry.h"
#include "widgets/run/FollowedData.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QToolButton;

namespace netloupe {

class ConventionList;
class ImageControls;
class SequenceControls;
class Workspace;
struct InputCheck;

/// Where one input's values come from.
class InputRow : public QFrame {
    Q_OBJECT

public:
    InputRow(Workspace& workspace, Port port, std::size_t position, QWidget* parent = nullptr);

    /// Throws Error for text that cannot be read.
    InputRecipe recipe() const;
    void showCheck(const InputCheck& check);
    /// Shows what later items of a run added to the check's warnings.
    void addWarnings(const QStringList& warnings);

    void offerCarries(std::span<const Port> outputs, const CarryProposal& proposal);
    /// Lets state and a sample rate follow the data of the other rows, until the user chooses for them.
    static void followEachOther(std::span<InputRow* const> rows);
    /// Adds the link that tries pixel conventions, for the caller to serve.
    ConventionList* offerConventions();

    /// Takes the entry, or the document's only tensor. A file of several opens the chooser.
    void useData(const Selection& data);
    /// Takes what `-i` takes.
    void useText(const QString& text);
    InputChoice choice() const;
    void setChoice(const InputChoice& chosen);
    /// Marks the row as standing for a value that is no port, with a button that calls `remove`.
    void makeOverride(const QString& title, const std::function<void()>& remove);
    /// Whether a picture or a sound that has just been opened should go here.
    bool wants(const Entry& media) const;

Q_SIGNALS:
    void changed();
    /// After changed(), when the data's file or run has changed.
    void dataReplaced();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Source = InputChoice::Source;

    void fillMenu(QMenu& menu);
    void setSource(Source source);
    void openFile(const QString& source);
    /// `format` begins the name filter to offer.
    void chooseFile(const QString& title, const QString& format);
    void chooseImage();
    void followData();
    void chooseTensor(const DocumentPtr& inside);
    void updateControls();
    bool guessesShape() const;

    Workspace& m_workspace;
    Port m_port;
    std::size_t m_position;
    /// Never Automatic.
    Source m_source = Source::Random;
    /// The source is the user's choice, and not one that follows the other rows.
    bool m_isChosen = false;
    bool m_othersAreSequences = false;
    bool m_guessesPixelRange = false;
    bool m_guessesAlpha = false;
    QStringList m_warningTexts;
    FollowedData m_data;
    InputRecipe m_dataRecipe;

    QPushButton* m_sourceButton;
    QLineEdit* m_seed;
    QPushButton* m_chooseImage;
    QLineEdit* m_typed;
    ImageControls* m_image;
    SequenceControls* m_sequence;
    QCheckBox* m_convert;
    QCheckBox* m_asFeed;
    QToolButton* m_more;
    QLineEdit* m_shape;
    QLabel* m_status;
    QLabel* m_warnings;
    QPushButton* m_readAs;
    ConventionList* m_conventions = nullptr;
};

} // namespace netloupe
