#pragma once

#include "model/input/InputRecipe.h"
#include "model/workspace/Selection.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QToolButton;

namespace netloupe {

class ImageControls;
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

    /// Takes the entry, or the document's only tensor. A file of several opens the chooser.
    void useData(const Selection& data);
    /// Takes what `-i` takes.
    void useText(const QString& text);
    void copyFrom(const InputRow& other);
    /// Marks the row as standing for an intermediate, with a button that calls `remove`.
    void makeOverride(const std::function<void()>& remove);
    /// Whether a picture that has just been opened should go here.
    bool wantsImage() const;
    /// Whether the user has chosen nothing yet.
    bool isUntouched() const;

Q_SIGNALS:
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Source : std::uint8_t { Random, Zeros, Typed, Data };

    void fillMenu(QMenu& menu);
    void setSource(Source source);
    void openFile(const QString& source);
    void chooseImage();
    void chooseTensor(const DocumentPtr& inside);
    void updateControls();
    bool guessesShape() const;

    Workspace& m_workspace;
    Port m_port;
    std::size_t m_position;
    Source m_source = Source::Random;
    Selection m_data;
    InputRecipe m_dataRecipe;

    QPushButton* m_sourceButton;
    QLineEdit* m_seed;
    QPushButton* m_chooseImage;
    QLineEdit* m_typed;
    ImageControls* m_image;
    QCheckBox* m_convert;
    QCheckBox* m_asFeed;
    QToolButton* m_more;
    QLineEdit* m_shape;
    QLabel* m_status;
};

} // namespace netloupe
