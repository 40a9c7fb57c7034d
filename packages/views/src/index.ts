export { APPROVAL_SCRIPT } from './approval-script.ts';
export { type ApprovalStage, type ApprovalView, renderApprovalPage, renderStage } from './approval.ts';
export { STYLESHEET } from './stylesheet.ts';
export { UNTRUSTED_TAG } from './preview.ts';
