import { packAvatar } from './lib/prepare.js';

packAvatar();
