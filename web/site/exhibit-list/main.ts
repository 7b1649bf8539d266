// The list needs only its styles.
import '#web/shell/styles/index.css';
import './exhibit-list.css';
