#include "ui/dialogs/dialogs.hpp"

#include "core/engine/certificate.hpp"
#include "core/platform/files.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/export/file_names.hpp"

#include <QCoreApplication>

namespace chessplan::ui {
namespace {

class CertificateDialog {
    Q_DECLARE_TR_FUNCTIONS(CertificateDialog)
};

/// Whether it holds a proof. The file is opened first, so that a name that will not do wastes no time.
bool writeCertificate(const Answer& answer, const QString& path, const Task& task) {
    AtomicFile file(toPath(path));
    Budget budget({.threads = availableThreads()}, task.stop);
    const Certificate certificate = certify(*answer.puzzle, *answer.solution, budget);
    file.write(certificate.text);
    task.reach(1, 1);
    file.commit();
    return certificate.hasProof;
}

} // namespace

void runCertificateDialog(QWidget* parent, Answer answer, const QString& stem,
                          const std::function<void(const QString&)>& onWritten) {
    const QString path = askSavePath(parent, CertificateDialog::tr("Export Certificate"), stem + "-certificate.json",
                                     CertificateDialog::tr("Certificates (*.json)"));
    if (path.isEmpty()) {
        return;
    }
    const auto explain = [parent, path] {
        showError(parent, CertificateDialog::tr("“%1” was written, but holds no proof.").arg(shownName(path)),
                  CertificateDialog::tr("The proof is too large to write down. The file has only the answer and its "
                                        "plan, which can be checked to be legal."));
    };
    TaskDialog::start(parent, CertificateDialog::tr("Writing %1…").arg(shownName(path)),
                      CertificateDialog::tr("The certificate was not saved."),
                      [=, answer = std::move(answer)](const Task& task) {
                          const bool hasProof = writeCertificate(answer, path, task);
                          return [=] { hasProof ? onWritten(path) : explain(); };
                      });
}

} // namespace chessplan::ui
