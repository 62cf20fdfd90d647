import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice, Notices } from '../../app/notices';

/** A notice stays for long enough to be found, and then read slowly. */
const NOTICING_MILLISECONDS = { news: 2500, trouble: 9000 };
const MILLISECONDS_PER_CHARACTER = 70;

function Toast({ notice, notices }: { notice: Notice; notices: Notices }): JSX.Element {
  useEffect(() => {
    const milliseconds = NOTICING_MILLISECONDS[notice.tone] + notice.text.length * MILLISECONDS_PER_CHARACTER;
    const timer = setTimeout(() => notices.dismiss(notice), milliseconds);
    return () => clearTimeout(timer);
  }, [notice, notices]);
  return (
    <div class="notice panel" data-tone={notice.tone}>
      <p>{notice.text}</p>
      <button
        type="button"
        aria-label="Dismiss"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => notices.dismiss(notice)}
      >
        ×
      </button>
    </div>
  );
}

export function NoticeList({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="notices" role="status" aria-label="Notices">
      {notices.shown.map((notice) => (
        <Toast key={notice.text} notice={notice} notices={notices} />
      ))}
    </div>
  );
}
